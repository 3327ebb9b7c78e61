#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "mark.h"

class Player {
 public:
  Player(std::string name, Mark mark) : name_(std::move(name)), mark_(mark) {
    if (mark == Mark::None) throw std::invalid_argument("a player needs a mark");
  }

  const std::string& name() const { return name_; }
  Mark mark() const { return mark_; }

 private:
  std::string name_;
  Mark mark_;
};
