# shellcheck shell=bash
# Sourced by the other scripts. Prints the directory of .venv's programs: Windows calls it Scripts.
venv_bin() {
  local venv
  venv="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.venv"
  if [ -d "$venv/Scripts" ]; then echo "$venv/Scripts"; else echo "$venv/bin"; fi
}
