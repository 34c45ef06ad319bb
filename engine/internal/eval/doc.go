// Package eval judges a quiet position: by the network, and by the few rules of endings that a
// network does not learn.
package eval
