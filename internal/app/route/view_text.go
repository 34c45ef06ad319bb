package route

// ViewText is View for PGN that is in no file, because it was pasted or piped. Name says which.
type ViewText struct {
	Name string
	Text []byte
	Game int
}

func (ViewText) isRoute() {}
