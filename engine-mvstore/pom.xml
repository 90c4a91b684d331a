<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kvbench</groupId>
    <artifactId>kvbench-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-mvstore</artifactId>
  <name>kvbench engine-mvstore</name>
  <description>H2's MVStore behind the kvbench store interface, in pure Java.</description>

  <properties>
    <module.name>dev.kvbench.engine.mvstore</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>trace</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2-mvstore</artifactId>
      <version>2.5.252</version>
    </dependency>
    <dependency>
      <groupId>dev.kvbench</groupId>
      <artifactId>engine-contract</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
