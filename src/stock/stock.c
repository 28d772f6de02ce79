#include "stock/stock.h"

int32_t stock_count(void) {
    return 0;
}

const stock_behaviour *stock_at(int32_t index) {
    (void)index;
    return NULL;
}
