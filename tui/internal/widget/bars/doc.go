// Package bars draws the columns of a graph.
package bars
