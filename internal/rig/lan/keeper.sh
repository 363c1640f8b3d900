# Runs in new network and mount namespaces. Keeps the LAN's namespaces alive
# until standard input closes, then kills whatever still runs in them.
set -e
mount -t tmpfs lan /run
ip netns attach maze-switch $$
echo ready
read -r _ || true

set +e
occupants() {
	for host in /run/netns/maze-host*; do
		[ -e "$host" ] && ip netns pids "${host##*/}"
	done
}
# A process may fork between being listed and being killed.
for _ in 1 2 3 4 5 6 7 8 9 10; do
	pids=$(occupants)
	[ -z "$pids" ] && exit 0
	kill -KILL $pids 2>/dev/null
	sleep 0.05
done
