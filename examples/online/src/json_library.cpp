// Boost.JSON is compiled here, so that the example needs only Boost's headers.

#include <boost/json/src.hpp>
