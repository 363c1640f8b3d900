@echo off
rem Double-click this to open the teacher's page. Closing its window ends maze.
title Maze
"%~dp0maze.exe" teach || pause
