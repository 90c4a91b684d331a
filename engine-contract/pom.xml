<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-contract</artifactId>
  <name>kvbench engine-contract</name>
  <description>The checks that every engine must pass.</description>

  <properties>
    <module.name>dev.kvbench.contract</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
