<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-api</artifactId>
  <name>kvbench engine-api</name>
  <description>The key-value interface that applications and benchmarks use.</description>

  <properties>
    <module.name>dev.kvbench.api</module.name>
    <javadoc.hidden>dev.kvbench.api.internal</javadoc.hidden>
    <javadoc.checks>all,-missing</javadoc.checks>
  </properties>

  <profiles>
    <profile>
      <id>slow-tests</id>
      <build>
        <plugins>
          <!-- What linked or compiled against the last release's API still does. -->
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${project.basedir}/../src/released/api.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <excludes>
                  <exclude>dev.kvbench.api.internal</exclude>
                </excludes>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
