<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!--
    A project of its own, to copy. Run `mvn install -DskipTests` in kvbench first, and then here:

      mvn compile exec:java@app    the application
      mvn test                     the gate
      mvn compile exec:java@jmh    the JMH benchmark
  -->
  <groupId>com.example</groupId>
  <artifactId>visits</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- kvbench reads its processes' figures through native code, of which Java 24 and later warn. -->
    <argLine>--enable-native-access=ALL-UNNAMED</argLine>
    <jmh.args/>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.kvbench</groupId>
        <artifactId>bom</artifactId>
        <version>0.1.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-rocksdb</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>bench-jmh</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>bench</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>app</id>
            <configuration>
              <mainClass>com.example.Visits</mainClass>
            </configuration>
          </execution>
          <execution>
            <id>jmh</id>
            <configuration>
              <mainClass>dev.kvbench.jmh.Jmh</mainClass>
              <commandlineArgs>-p engine=memory,rocksdb ${jmh.args}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
