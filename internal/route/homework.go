package route

type (
	// Homework is a learner's assignments, with any File added to them first.
	Homework struct{ File, Learner string }

	// Desk is the teacher's.
	Desk struct{}
)

func (Homework) isRoute() {}
func (Desk) isRoute()     {}
