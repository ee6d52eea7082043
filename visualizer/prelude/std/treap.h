// A search tree over a ring of links. Random priorities keep it shallow, whatever the keys.
#pragma once

#include <std/links.h>

namespace std {

// The ring's end is above the root, which is its left child.
struct __tree_link : __link {
  __tree_link* child[2];
  __tree_link* parent;
  unsigned priority;  // the root's is the lowest, but for the end's zero

  // Takes its parent's place.
  void rotate_up() {
    __tree_link* old = parent;
    const bool side = old->child[1] == this;
    parent = old->parent;
    parent->child[parent->child[1] == old] = this;
    if ((old->child[side] = child[!side])) child[!side]->parent = old;
    child[!side] = old;
    old->parent = this;
  }

  // Once it is in the ring: one of its two neighbours has room for it.
  void join_tree(unsigned random) {
    const bool side = static_cast<__tree_link*>(next)->child[0] != nullptr;
    parent = static_cast<__tree_link*>(side ? previous : next);
    parent->child[side] = this;
    child[0] = child[1] = nullptr;
    priority = random;
    while (priority < parent->priority) rotate_up();
  }

  void leave_tree() {
    while (child[0] && child[1]) child[child[1]->priority < child[0]->priority]->rotate_up();
    __tree_link* heir = child[child[0] == nullptr];
    parent->child[parent->child[1] == this] = heir;
    if (heir) heir->parent = parent;
  }
};

}  // namespace std
