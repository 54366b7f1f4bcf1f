package org.isotrope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.isotrope.base.Monitor;
import org.isotrope.cli.files.Console;

/**
 * Standard error. Warnings wait until the job ends or has run for a while, so that bad input gets
 * one message only.
 */
final class Messages implements Monitor {
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);
  private static final long TERMINAL_PERIOD = TimeUnit.MILLISECONDS.toNanos(200);
  private static final long LOG_PERIOD = TimeUnit.SECONDS.toNanos(15);
  private static final int PROGRESS_WIDTH = 78;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final Console console;
  private Function<String, String> spelling;
  private final List<String> waiting = new ArrayList<>();
  private long nextProgress;
  private boolean quiet;
  private boolean progressOnScreen;

  /** {@code spelling} turns the keys of settings in a message into options. */
  Messages(Console console, UnaryOperator<String> spelling) {
    this.console = console;
    this.spelling = spelling;
    nextProgress = System.nanoTime() + (console.terminal() ? PATIENCE : LOG_PERIOD);
  }

  /** A quiet run shows neither progress nor notes. */
  synchronized void setQuiet(boolean on) {
    quiet = on;
  }

  /** Makes messages call a temporary copy what the user calls its source. */
  synchronized void rename(Path copy, String name) {
    spelling = spelling.andThen(message -> message.replace(copy.toString(), name));
  }

  @Override
  public synchronized void progress(double fraction, String stage) {
    long now = System.nanoTime();
    if (now - nextProgress < 0) {
      return;
    }
    nextProgress = now + (console.terminal() ? TERMINAL_PERIOD : LOG_PERIOD);
    flush();
    if (!quiet) {
      String text =
          printable(String.format(Locale.ROOT, "%3d%% %s", (int) (100 * fraction), stage));
      if (console.terminal()) {
        overwriteLine(text);
        progressOnScreen = true;
      } else {
        console.err().println("isotrope: " + text);
      }
    }
  }

  @Override
  public synchronized void warn(String message) {
    waiting.add("warning: " + message);
  }

  @Override
  public synchronized void note(String message) {
    if (!quiet) {
      waiting.add(message);
    }
  }

  /** Shows the warnings and notes so far. */
  synchronized void flush() {
    waiting.forEach(this::print);
    waiting.clear();
  }

  synchronized void print(String message) {
    clearProgress();
    console.err().println("isotrope: " + printable(spelling.apply(message)));
  }

  synchronized void clearProgress() {
    if (progressOnScreen) {
      overwriteLine("");
      progressOnScreen = false;
    }
  }

  private void overwriteLine(String text) {
    console.err().print((text + " ".repeat(PROGRESS_WIDTH)).substring(0, PROGRESS_WIDTH) + "\r");
    console.err().flush();
  }

  /** Messages quote users' cells, which must not steer the terminal or break the line. */
  private static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
