<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bench</artifactId>
  <name>kvbench bench</name>
  <description>Runs benchmarks from Java. Add the engines that you want beside it.</description>

  <properties>
    <module.name>dev.kvbench.bench</module.name>
    <javadoc.hidden>dev.kvbench.internal.*</javadoc.hidden>
    <javadoc.checks>all,-missing</javadoc.checks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>bench-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>bench-report</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-lmdb</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-null</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
