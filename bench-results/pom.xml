<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bench-results</artifactId>
  <name>kvbench bench-results</name>
  <description>The records of results.json.</description>

  <properties>
    <module.name>dev.kvbench.results</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.2.2</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
