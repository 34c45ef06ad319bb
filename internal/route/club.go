package route

// Club is the club's events, or the one that Event names. First is a line for that one to carry out as it opens.
type Club struct{ Event, First string }

// Projector shows an event to the room. An empty name means the one that was changed last.
type Projector struct{ Event string }

func (Club) isRoute()      {}
func (Projector) isRoute() {}
