// Package group is the problems that a browser program is built with. The
// site's builder puts a shorter list in place of this file for each program.
package group

import "kankan/engine/problems"

// Problems is in the order of the whole list.
var Problems = problems.All()
