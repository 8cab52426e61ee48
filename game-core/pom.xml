<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>flatshade</groupId>
    <artifactId>flatshade</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>game-core</artifactId>
  <description>The engine and both games' rules, as a library and as a runnable jar.</description>

  <dependencies>
    <!-- Only the command line uses these three, so the library does not pass them on. -->
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>

    <plugins>
      <!-- The browser tests steer with the same helpers as these. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <!-- Only the public API, which docs/library.md lists. -->
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <bottom>Flatshade is under the MIT licence.</bottom>
              <doclint>none</doclint>
              <quiet>true</quiet>
              <detectOfflineLinks>false</detectOfflineLinks>
              <sourceFileIncludes>
                <sourceFileInclude>flatshade/BundledWorlds.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/BadInput.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/play/Command.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/play/Game.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/play/Replay.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/play/Setup.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/state/Ledger.java</sourceFileInclude>
                <sourceFileInclude>flatshade/engine/world/text/WorldText.java</sourceFileInclude>
                <sourceFileInclude>flatshade/freescape/FreescapeGame.java</sourceFileInclude>
                <sourceFileInclude>flatshade/freescape/Playthrough.java</sourceFileInclude>
                <sourceFileInclude>flatshade/freescape/database/Worlds.java</sourceFileInclude>
                <sourceFileInclude>flatshade/freescape/modern/Freescape.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Bot.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Lookout.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Observer.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Scenario.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Stackmates.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/Tournament.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/events/*.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/match/*View.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/match/Act.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/match/Controls.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/match/RecipePlan.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/match/Team.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/pad/Build.java</sourceFileInclude>
                <sourceFileInclude>flatshade/stackmates/pad/Recipe.java</sourceFileInclude>
                <!-- Controls names Order.Kind. JDK 17's javadoc fails on a type within a record that it leaves out. -->
                <sourceFileInclude>flatshade/stackmates/state/Order.java</sourceFileInclude>
              </sourceFileIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/flatshade.jar</outputFile>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>flatshade.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
