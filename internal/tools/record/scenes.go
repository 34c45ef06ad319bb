package main

var scenes = []scene{{nil, []shot{{"", "Settings", 2}, {"\x1b[F\r", "Board size", 2}}}}
