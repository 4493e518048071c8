// What is precompiled for the page. browser/commands.go lists the headers that it stands in for.
#include "../habits.h"
#include "formats.h"
#include "../watch.h"

#include <bits/stdc++.h>
#include <fstream>
#include <malloc.h>
#include <memory.h>
#include <stdbool.h>
