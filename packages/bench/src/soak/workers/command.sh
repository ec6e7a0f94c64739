# The same tasks as a command: command.sh ID KIND LOG
printf '%07x\n' "$1" >> "$3"
case $2 in
  wait | busy) sleep 0.01 ;;
  hang) sh -c 'sleep 20; true' "$3" ;;
  crash) exit 70 ;;
  throw) echo "thrown by $1" >&2; exit 1 ;;
esac
printf '%s:' "$1"
if [ "$2" = cat ]; then cat; fi
