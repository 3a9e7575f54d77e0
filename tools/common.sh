# What the measuring scripts share. They source it.
#   REGENT_SHARED  the folder that holds corpus/ (default: ../shared)
#   KEEP           a folder for the runs, which resume from it (default: a temporary one)
#   REGENT         the program to measure (default: this workspace's dist build)
# shellcheck shell=bash disable=SC2034

die() { echo "$(basename "$0"): $*" >&2; exit 2; }

# needs PROGRAM [PACKAGE]
needs() { command -v "$1" >/dev/null || die "needs: apt-get install ${2:-$1}"; }

root=$(cd "$(dirname "$0")/.." && pwd)
corpus=${REGENT_SHARED:-$root/../shared}/corpus
needs jq

if [[ -z ${REGENT:-} ]]; then
    cargo build --quiet --profile dist --manifest-path "$root/Cargo.toml" --package regent-lab
    REGENT=${CARGO_TARGET_DIR:-$root/target}/dist/regent
fi
regent() { "$REGENT" "$@"; }

if [[ -n ${KEEP:-} ]]; then
    work=$KEEP
    mkdir -p "$work"
else
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
fi

jq_functions='
    def hundredths: if . then . * 100 | round / 100 else "unknown" end;
    def figure: "\(.estimate | hundredths) (\(.low | hundredths) to \(.high | hundredths))";
    def verdict: if . then "met   " else "MISSED" end;'

# Prints its input, and fails if that holds a miss.
judge() {
    tee "$work/verdicts"
    ! grep --quiet MISSED "$work/verdicts"
}
