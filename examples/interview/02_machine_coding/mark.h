#pragma once

enum class Mark : char { None = '.', X = 'X', O = 'O' };
