@echo off
rem Runs the bot on Windows, and starts it again 30 seconds after it ends. Close the window to stop it.
cd /d "%~dp0.."
:again
.venv\Scripts\last-standing.exe run
timeout /t 30
goto again
