package org.isotrope.knime.parameters;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** KNIME gives an absent key its default, so renaming a field would silently reset users' nodes. */
class StoredSettingsTest {
  private final XPath xpath = XPathFactory.newInstance().newXPath();

  @ParameterizedTest
  @MethodSource("org.isotrope.knime.parameters.DialogsTest#dialogs")
  void everyKeyInTheTestWorkflowStillHasItsField(OperationParameters dialog) throws Exception {
    String factory = dialog.getClass().getName().replace("Parameters", "NodeFactory");
    Path workflow =
        Path.of(
            System.getProperty("isotrope.root"),
            "test-workflows",
            dialog.operation().description().name());
    List<Node> stored = new ArrayList<>();
    try (Stream<Path> files = Files.walk(workflow)) {
      for (Path file : files.filter(path -> path.endsWith("settings.xml")).toList()) {
        Document settings =
            DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        select(
                settings,
                "/config[entry[@key='factory']/@value='" + factory + "']/config[@key='model']")
            .forEach(stored::add);
      }
    }

    assertThat(stored).isNotEmpty();
    for (Node model : stored) {
      assertKnown(model, dialog);
    }
  }

  private void assertKnown(Node stored, Object group) throws Exception {
    Set<String> keys = new DialogFields(group).entries().keySet();
    for (Node child : select(stored, "*")) {
      String key = ((Element) child).getAttribute("key").replaceFirst("_is_present$", "");
      if (child.getNodeName().equals("config") && !keys.contains(key)) {
        assertKnown(child, DialogFields.create(group.getClass().getDeclaredField(key).getType()));
      } else {
        assertThat(keys).contains(key);
      }
    }
  }

  private XPathNodes select(Node context, String expression) throws Exception {
    return xpath.evaluateExpression(expression, context, XPathNodes.class);
  }
}
