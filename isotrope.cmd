@echo off
rem Runs the command line of this checkout, and builds it first if its sources have changed.
setlocal
set "ROOT=%~dp0."
set "BUILDS=%~dp0target\launcher"
set "COPY=%BUILDS%\windows"
if not exist "%COPY%" mkdir "%COPY%"
if not exist "%COPY%" (
  >&2 echo isotrope: The first run builds Isotrope, and cannot write to its target folder.
  exit /b 1
)

rem An open file is the lock. The block does not run while another process holds it.
:lock
set "LOCKED="
2>nul (
  9>"%BUILDS%\windows.lock" (
    set "LOCKED=yes"
    call :update
  )
)
if not defined LOCKED (
  powershell -NoProfile -Command Start-Sleep 1 <nul
  goto lock
)
if not exist "%COPY%\built" (
  >&2 echo isotrope: The build failed. It needs a JDK, 17 or later, and Maven 3.8.7 or later on the PATH.
  >&2 echo Its log is "%BUILDS%\build.log".
  exit /b 1
)
for /d %%A in ("%COPY%\cli\target\isotrope-*") do for /d %%B in ("%%A\isotrope-*") do set "BUILT=%%B"
rem Without "call", control passes on and the arguments are not expanded a second time.
"%BUILT%\bin\isotrope.cmd" %*

rem Maven works on a copy, which keeps these unchecked classes apart from those of "mvn verify".
rem Robocopy's status is 0 only if the copy was up to date.
:update
for %%D in (.mvn core\src\main cli\src\main) do (
  robocopy "%ROOT%\%%D" "%COPY%\%%D" /mir >nul
  if errorlevel 1 del "%COPY%\built"
)
robocopy "%ROOT%" "%COPY%" pom.xml /s /xx /xd target .git src >nul
if errorlevel 1 del "%COPY%\built"
if exist "%COPY%\built" exit /b 0
>con echo isotrope: building, which happens once
pushd "%COPY%"
call mvn --batch-mode --quiet --projects cli --also-make -Dquick -Dmaven.test.skip=true -Darchive.format=dir clean package <nul >"%BUILDS%\build.log" 2>&1
if not errorlevel 1 type nul >built
popd
exit /b 0
