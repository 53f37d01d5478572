@echo off
rem Runs cli\target\rook.jar, building it first if it is missing. After a change, delete the jar to rebuild it.
rem JAVA_HOME chooses the Java, and JAVA_OPTS gives it options such as -Xmx1g.
setlocal
set "ROOK_JAR=%~dp0cli\target\rook.jar"
set "ROOK_COMMAND=%~n0"
set "ROOK_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%ROOK_JAVA%" goto build
set "ROOK_JAVA=java"
java --version >nul 2>&1 && goto build
>&2 echo rook: error: Java is missing, or does not run. Install a JDK, version 17 or later.
exit /b 2

:build
if exist "%ROOK_JAR%" goto run
>&2 echo rook: building, which takes a minute or so the first time...
call mvn --batch-mode --quiet -Dquick --file "%~dp0pom.xml" --projects cli --also-make package <nul >&2
if exist "%ROOK_JAR%" goto run
>&2 echo rook: error: the build failed. It needs a JDK of version 17 or later, and Maven 3.8 or later.
exit /b 2

:run
"%ROOK_JAVA%" -XX:-UsePerfData %JAVA_OPTS% -jar "%ROOK_JAR%" %*
exit /b %errorlevel%
