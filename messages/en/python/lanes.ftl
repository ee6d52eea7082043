### Python's wording of ../lanes.ftl.

lanes-merged = the compiler moves it together with its neighbours.
lanes-hoisted = the compiler makes it once for the whole loop.
lanes-in-register = the compiler still has the value in a register.
lanes-dead-store = the compiler keeps only the later store to the same place.
