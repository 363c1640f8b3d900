package commands

// After returns an empty queue whose first command is numbered acked+1.
func After(acked uint32) Queue { return Queue{acked: acked} }
