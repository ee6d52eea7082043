### The playground's buttons for a profile.

pinning-name = Profile
pinning-pin = Pin, to compare
pinning-pin-instead = Pin this instead
pinning-unpin = Unpin
# Runs the whole program with every check, where only a profile has been made.
pinning-check = Run in full
