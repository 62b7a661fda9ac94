# shellcheck shell=bash
# Sourced by the scripts that name a release's files after their contents.

# Without dotfiles, which a desktop leaves behind and many hosts will not serve.
files_in() { find "$1" -type f ! -path '*/.*' | LC_ALL=C sort; }

sum=(sha256sum)
command -v sha256sum >/dev/null || sum=(shasum -a 256)

# A digest and a name on each line, for the files named on standard input.
digests() { tr '\n' '\0' | xargs -0 "${sum[@]}"; }

digest_of() { files_in "$1" | digests | "${sum[@]}" | cut -c 1-16; }

# replace FILE OLD NEW, where OLD is plain text that must be there.
replace() {
  local text
  text=$(<"$1")
  [[ $text == *"$2"* ]] || { echo "${0##*/}: $1 has no $2" >&2; exit 1; }
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}
