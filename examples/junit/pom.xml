<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <!-- The parent only brings JUnit and the linters. Your own project needs just the dependency below. -->
  <parent>
    <groupId>dev.rooksight</groupId>
    <artifactId>rooksight</artifactId>
    <version>2.0.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>rooksight-junit-example</artifactId>
  <name>Rooksight JUnit example</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rooksight</groupId>
      <artifactId>rooksight-check</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
