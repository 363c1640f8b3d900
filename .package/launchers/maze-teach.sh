#!/bin/sh
# Double-click this to open the teacher's page. Keep it in the folder that has maze.
exec "$(dirname "$0")/maze" teach
