<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bench-jmh</artifactId>
  <name>kvbench bench-jmh</name>
  <description>Loaded stores, keys and values for your own JMH benchmarks, and the scenarios as JMH benchmarks.</description>

  <properties>
    <module.name>dev.kvbench.jmh</module.name>
    <javadoc.hidden>dev.kvbench.internal.*</javadoc.hidden>
    <javadoc.checks>all,-missing</javadoc.checks>
    <!-- JMH's own options for the run in `mvn verify`. -->
    <jmh.args/>
    <jmh.skip>${skipTests}</jmh.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>bench-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>1.37</version>
    </dependency>
    <!-- For the run in `mvn verify`. Users choose their own engines. -->
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-tidesdb</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-rocksdb</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-null</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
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
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>native</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>jmh</id>
            <phase>integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${jmh.skip}</skip>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <commandlineArgs>-classpath %classpath dev.kvbench.internal.jmh.JmhMain -rf json -rff jmh-result.json ${jmh.args}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
