@echo off
rem Starts Isotrope from the jars in ..\lib. ISOTROPE_JAVA_OPTS adds to the JVM's options, and wins.
setlocal
set "OPENBLAS_NUM_THREADS=1"
set "ISOTROPE_JAVA=java"
if defined JAVA_HOME set "ISOTROPE_JAVA=%JAVA_HOME%\bin\java"
"%ISOTROPE_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData ^
  --enable-native-access=ALL-UNNAMED -XX:MaxRAMPercentage=75 ^
  -XX:FreqInlineSize=50 -XX:InlineSmallCode=400 -XX:MaxInlineLevel=6 ^
  -XX:Tier3DelayOn=1 -XX:Tier3DelayOff=0 %ISOTROPE_JAVA_OPTS% ^
  -cp "%~dp0..\lib\*" org.isotrope.cli.Main %*
exit /b %ERRORLEVEL%
