package org.isotrope.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.isotrope.base.InputException;
import org.isotrope.base.Memory;
import org.isotrope.cli.files.Console;
import org.isotrope.cli.files.Faults;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line's entry, and the one place where a failure becomes a message and a status. */
public final class Main {
  static final int DONE = 0;
  static final int DEFECT = 1;
  static final int BAD_INPUT = 2;
  static final int INTERRUPTED = 130;

  private Main() {}

  public static void main(String[] arguments) {
    // Every option is text, and picocli's converters for dates and SQL are slow to load.
    System.setProperty("picocli.converters.excludes", ".*");
    Console console =
        new Console(
            Path.of(""),
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            Boolean.getBoolean("isotrope.terminal"));
    // Whatever a library prints must stay out of the table.
    System.setOut(System.err);
    System.exit(run(List.of(arguments), console));
  }

  static int run(List<String> arguments, Console console) {
    Optional<Subcommand> subcommand = arguments.stream().findFirst().flatMap(Subcommand::named);
    Messages messages = new Messages(console, message -> spell(message, subcommand));
    try {
      if (subcommand.isEmpty()) {
        overview(arguments, console);
      } else {
        ParseResult parsed =
            Syntax.of(subcommand.get())
                .parseArgs(arguments.stream().skip(1).toArray(String[]::new));
        if (parsed.isUsageHelpRequested()) {
          show(Syntax.help(subcommand.get()), console);
        } else {
          Run.run(new Request(subcommand.get(), parsed, console), messages);
        }
      }
      messages.flush();
      return DONE;
    } catch (ParameterException e) {
      messages.print(usageFault(e));
      return BAD_INPUT;
    } catch (CancellationException e) {
      return INTERRUPTED;
    } catch (RuntimeException | Error e) {
      return fail(e, messages, console);
    }
  }

  private static void overview(List<String> arguments, Console console) {
    List<String> names = Subcommand.names();
    if (arguments.isEmpty() || !arguments.get(0).startsWith("-")) {
      throw new InputException(
          (arguments.isEmpty()
                  ? "A command is needed"
                  : "There is no command \"" + arguments.get(0) + "\"")
              + ". The commands are "
              + String.join(", ", names)
              + ". See 'isotrope --help'.");
    }
    CommandLine syntax =
        Syntax.overview(names.stream().flatMap(name -> Subcommand.named(name).stream()).toList());
    boolean version = syntax.parseArgs(arguments.get(0)).isVersionHelpRequested();
    show(
        version
            ? syntax.getCommandSpec().version()[0] + "\n"
            : syntax.getUsageMessage(CommandLine.Help.Ansi.OFF),
        console);
  }

  private static void show(String text, Console console) {
    try {
      console.out().write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw Faults.writing("standard output", e);
    }
  }

  private static String usageFault(ParameterException fault) {
    String guess =
        fault instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? " Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?"
            : "";
    return fault.getMessage()
        + "."
        + guess
        + " See '"
        + fault.getCommandLine().getCommandName()
        + " --help'.";
  }

  private static int fail(Throwable failure, Messages messages, Console console) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException) {
        messages.print(String.valueOf(cause.getMessage()));
        return BAD_INPUT;
      }
      if (cause instanceof OutOfMemoryError) {
        messages.print(
            "The job ran out of memory in a heap of "
                + Memory.size((double) Runtime.getRuntime().maxMemory())
                + ". "
                + Memory.HEAP_REMEDY);
        return BAD_INPUT;
      }
    }
    messages.print(
        "This is a defect in Isotrope: "
            + failure
            + ". To see where, set ISOTROPE_JAVA_OPTS to -Disotrope.trace=true.");
    if (Boolean.getBoolean("isotrope.trace")) {
      failure.printStackTrace(console.err());
    }
    return DEFECT;
  }

  private static String spell(String message, Optional<Subcommand> subcommand) {
    Function<Setting<?>, String> option = setting -> Syntax.option(setting.key());
    String spelled = Settings.of(HostOptions.valued()).spell(message, option);
    return subcommand
        .map(known -> Settings.of(known.operation()).spell(spelled, option))
        .orElse(spelled);
  }
}
