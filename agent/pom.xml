<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>agent</artifactId>
  <name>kvbench agent</name>
  <description>Holds kvbench-agent.jar, the Java agent that records an application on rocksdbjni.</description>

  <properties>
    <module.name>dev.kvbench.agent</module.name>
  </properties>

  <!-- All are provided: kvbench-agent.jar has its own copies, and the application brings rocksdbjni. -->
  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>trace</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.rocksdb</groupId>
      <artifactId>rocksdbjni</artifactId>
      <version>11.8.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- An older JVM must be able to load this class, to say that it is too old. -->
                <mkdir dir="${project.build.directory}/boot"/>
                <javac srcdir="${project.build.sourceDirectory}" includes="**/Premain.java" release="8"
                       destdir="${project.build.directory}/boot" classpath="${org.jspecify:jspecify:jar}"
                       sourcepath="" includeantruntime="false" nowarn="true"/>
                <jar destfile="${project.build.outputDirectory}/dev/kvbench/agent/kvbench-agent.jar"
                     basedir="${project.build.directory}/boot" modificationtime="2026-12-25T00:00:00Z">
                  <manifest>
                    <attribute name="Premain-Class" value="dev.kvbench.agent.internal.boot.Premain"/>
                  </manifest>
                  <zipfileset dir="${project.build.outputDirectory}" includes="META-INF/licenses/**"/>
                  <zipfileset prefix="kvbench-isolated" dir="${project.build.outputDirectory}" includes="**/*.class"/>
                  <mappedresources>
                    <restrict>
                      <archives>
                        <zips>
                          <file file="${dev.kvbench:trace:jar}"/>
                          <file file="${dev.kvbench:engine-api:jar}"/>
                          <file file="${at.yawk.lz4:lz4-java:jar}"/>
                          <file file="${org.ow2.asm:asm:jar}"/>
                          <file file="${org.ow2.asm:asm-commons:jar}"/>
                          <file file="${org.ow2.asm:asm-tree:jar}"/>
                        </zips>
                      </archives>
                      <name regex="(?&lt;!module-info)\.class$"/>
                    </restrict>
                    <globmapper from="*" to="kvbench-isolated/*"/>
                  </mappedresources>
                </jar>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <includes>
            <include>**/kvbench-agent.jar</include>
            <include>META-INF/licenses/**</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>slow-tests</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifact>org.rocksdb:rocksdbjni:6.29.4.1</artifact>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
