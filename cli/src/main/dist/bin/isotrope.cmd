@echo off
rem Starts Isotrope from the jars in ..\lib. ISOTROPE_JAVA_OPTS adds to the JVM's options, and wins.
setlocal
set "ISOTROPE_JAVA=java"
if defined JAVA_HOME set "ISOTROPE_JAVA=%JAVA_HOME%\bin\java"
"%ISOTROPE_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData ^
  --enable-native-access=ALL-UNNAMED -XX:MaxRAMPercentage=75 %ISOTROPE_JAVA_OPTS% ^
  -cp "%~dp0..\lib\*" org.isotrope.cli.Main %*
exit /b %ERRORLEVEL%
