package org.isotrope.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.javascript.jscomp.CheckLevel;
import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DiagnosticGroups;
import com.google.javascript.jscomp.JSError;
import com.google.javascript.jscomp.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No browser runs in the build, so the page's scripts are at least linted. */
class ScriptsTest {
  private static List<JSError> faults(List<SourceFile> scripts) throws IOException {
    CompilerOptions options = new CompilerOptions();
    options.setChecksOnly(true);
    options.setCheckSymbols(true);
    options.setCheckSuspiciousCode(true);
    options.setWarningLevel(DiagnosticGroups.CHECK_VARIABLES, CheckLevel.ERROR);
    options.setWarningLevel(DiagnosticGroups.CONST, CheckLevel.ERROR);
    options.setWarningLevel(DiagnosticGroups.UNUSED_LOCAL_VARIABLE, CheckLevel.ERROR);
    List<SourceFile> known =
        new ArrayList<>(CommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.BROWSER));
    known.add(SourceFile.fromCode("echarts.js", "var echarts;"));
    Compiler compiler = new Compiler();
    compiler.disableThreads();
    compiler.compile(known, scripts, options);
    return Stream.concat(compiler.getErrors().stream(), compiler.getWarnings().stream()).toList();
  }

  @Test
  void theScriptsParseAndUseOnlyWhatIsDefined() throws IOException {
    assertThat(
            faults(
                Report.SCRIPTS.stream()
                    .map(name -> SourceFile.fromCode(name, Report.resource(name)))
                    .toList()))
        .isEmpty();
  }

  @Test
  void noScriptTurnsTextIntoMarkup() {
    assertThat(Report.SCRIPTS.stream().map(Report::resource))
        .allSatisfy(
            script -> assertThat(script).doesNotContain("innerHTML", "document.write", "eval("));
  }
}
