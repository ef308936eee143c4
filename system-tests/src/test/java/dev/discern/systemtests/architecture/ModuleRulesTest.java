package dev.discern.systemtests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
    private static final List<Path> MODULES = Stream.of(
                    "engine",
                    "formats",
                    "service-common",
                    "model-service",
                    "solver-service",
                    "monitor-service",
                    "local-stack",
                    "cli")
            .map(module -> Path.of(System.getProperty("discern.root"), module, "target", "classes"))
            .toList();
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPaths(MODULES);

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        assertThat(MODULES).allSatisfy(classes -> assertThat(classes).isDirectory());
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("engine")
                .definedBy("dev.discern.engine..")
                .layer("formats")
                .definedBy("dev.discern.formats..")
                .layer("common")
                .definedBy("dev.discern.service..")
                .layer("model")
                .definedBy("dev.discern.modelservice..")
                .layer("solver")
                .definedBy("dev.discern.solverservice..")
                .layer("monitor")
                .definedBy("dev.discern.monitorservice..")
                .layer("stack")
                .definedBy("dev.discern.stack..")
                .layer("cli")
                .definedBy("dev.discern.cli..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("formats")
                .mayOnlyAccessLayers("engine")
                .whereLayer("common")
                .mayOnlyAccessLayers("engine", "formats")
                .whereLayer("model")
                .mayOnlyAccessLayers("engine", "formats", "common")
                .whereLayer("solver")
                .mayOnlyAccessLayers("engine", "formats", "common")
                .whereLayer("monitor")
                .mayOnlyAccessLayers("engine", "formats", "common")
                .whereLayer("stack")
                .mayOnlyAccessLayers("engine", "formats")
                .whereLayer("cli")
                .mayOnlyAccessLayers("engine", "formats", "stack")
                .check(PRODUCT);
    }

    @Test
    void theEngineHasNoFrameworkAndDoesNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage("dev.discern.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.discern.engine..",
                        "java.lang..",
                        "java.math",
                        "java.nio",
                        "java.text",
                        "java.time",
                        "java.util..",
                        "it.unimi.dsi.fastutil..",
                        "org.apache.commons.numbers..",
                        "org.apache.commons.statistics..",
                        "org.jspecify.annotations")
                .check(PRODUCT);
    }

    @Test
    void formatsAndTheCommandLineHaveNoServiceFramework() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.discern.formats..", "dev.discern.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.smallrye..", "jakarta..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheModelServiceUsesTheDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.discern.solverservice..", "dev.discern.monitorservice..", "dev.discern.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..", "jakarta.persistence..", "org.hibernate..")
                .check(PRODUCT);
    }

    @Test
    void theEnginesPackagesFormNoCycle() {
        slices().matching("dev.discern.engine.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }
}
