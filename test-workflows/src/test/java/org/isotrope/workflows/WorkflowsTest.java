package org.isotrope.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Installs the built site into a copy of KNIME, and runs the test and example workflows there. */
@EnabledIfSystemProperty(named = "knime.home", matches = ".+")
class WorkflowsTest {
  @Test
  void everyWorkflowPassesInKnime(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder)
      throws Exception {
    Installation knime = Installation.given().copyTo(folder.resolve("knime"));
    Path workspace = folder.resolve("workspace");
    knime.run(
        workspace,
        "org.eclipse.equinox.p2.director",
        "-repository",
        "jar:" + site().toUri() + "!/",
        "-installIU",
        "org.isotrope.knime.feature.feature.group");
    Path workflows = folder.resolve("workflows");
    List<String> names = stage(workflows);
    Path results = folder.resolve("results.xml");

    knime.run(
        workspace,
        "org.knime.testing.NGTestflowRunner",
        "-root",
        workflows.toString(),
        "-loadSaveLoad",
        "-deprecated",
        "-xmlResult",
        results.toString());

    // The runner exits with 0 even when a workflow fails.
    List<Element> suites = elements(results, "testsuite");
    assertThat(suites)
        .extracting(suite -> suite.getAttribute("name"))
        .containsExactlyInAnyOrderElementsOf(names);
    assertThat(
            Stream.concat(
                    elements(results, "failure").stream(), elements(results, "error").stream())
                .map(Element::getTextContent))
        .isEmpty();
  }

  private static Path site() throws IOException {
    return children(Installation.ROOT.resolve("update-site/target")).stream()
        .filter(file -> file.toString().endsWith(".zip"))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> stage(Path target) throws IOException {
    for (Path workflow : children(Installation.ROOT.resolve("test-workflows"))) {
      if (Files.exists(workflow.resolve("workflow.knime"))) {
        Installation.copy(workflow, target.resolve(workflow.getFileName()));
      }
    }
    for (Path example : children(Installation.ROOT.resolve("examples/workflows"))) {
      try (FileSystem archive = FileSystems.newFileSystem(example)) {
        Installation.copy(archive.getPath("/"), target);
      }
    }
    return children(target).stream().map(workflow -> workflow.getFileName().toString()).toList();
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }

  private static List<Element> elements(Path results, String tag) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(results.toFile())
            .getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }
}
