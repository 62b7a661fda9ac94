# A Gomocup engine that keeps its board as the official templates do: only START and RESTART clear it.
# It plays the first empty cell of the top row, and logs what it hears to $1. A test may redefine any function.
log=$1
cr=$(printf '\r')

clear_board() { stones=' '; }
on_start() { clear_board; echo OK; }
on_restart() { on_start; }
on_end() { exit; }
say_move() { play "$1"; }

place() {
    case $stones in
        *" $1 "*) echo "ERROR $1 is taken" ;;
        *) stones="$stones$1 " ;;
    esac
}

play() { place "$1"; echo "$1"; }

think() {
    for column in 0 1 2 3 4 5 6 7 8; do
        case $stones in *" $column,0 "*) ;; *) break ;; esac
    done
    say_move "$column,0"
}

main() {
    while read -r line; do
        printf '%s\n' "$line" >>"$log"
        line=${line%"$cr"}
        case $line in
            START* | RECTSTART*) on_start ;;
            RESTART) on_restart ;;
            BEGIN | DONE) think ;;
            TURN*) place "${line#* }"; think ;;
            PLAY*) play "${line#* }" ;;
            END) on_end ;;
            INFO* | BOARD) ;;
            *,*,*) place "${line%,*}" ;;
            *) echo UNKNOWN ;;
        esac
    done
}
