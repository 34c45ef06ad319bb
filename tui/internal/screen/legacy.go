package screen

// Page lays out an area of that size, or as near as the window allows. At 80×24 that is 78×19.
func (sh *Shell) Page(width, height int) Page {
	p := sh.Env.Page(width, height)
	p.shell = sh
	return p
}

// Stage lays out a board of that many files in the window as it is now.
func (sh *Shell) Stage(files int) Stage {
	s := sh.Env.Stage(files)
	s.shell = sh
	return s
}
