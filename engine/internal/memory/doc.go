// Package memory gives the processor and the system hints about large tables that are read at random.
package memory
