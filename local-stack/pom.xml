<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.discern</groupId>
    <artifactId>discern</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>local-stack</artifactId>
  <description>Runs Kafka, PostgreSQL and the three services on one machine.</description>

  <properties>
    <postgres.platform>linux-amd64</postgres.platform>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.discern</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Provided, so that only the broker's own JVM loads them, from target/runtime. -->
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>${slf4j.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.zonky.test.postgres</groupId>
      <artifactId>embedded-postgres-binaries-${postgres.platform}</artifactId>
      <version>17.10.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/runtime</outputDirectory>
              <includeScope>compile</includeScope>
              <excludeGroupIds>dev.discern,it.unimi.dsi</excludeGroupIds>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux-arm</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <postgres.platform>linux-arm64v8</postgres.platform>
      </properties>
    </profile>
    <profile>
      <id>mac</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <postgres.platform>darwin-arm64v8</postgres.platform>
      </properties>
    </profile>
  </profiles>
</project>
