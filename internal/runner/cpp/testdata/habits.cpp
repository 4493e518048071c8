#include "stdafx.h"
#pragma warning(disable : 4996)
#include <cstdio>
#include <cstdlib>
#include <fstream>

void main() {
  char way;
  __int64 n = 0;
  std::freopen("C:\\Users\\홍길동\\input.txt", "r", stdin);
  scanf_s(" %c %lld", &way, 1, &n);
  if (way == 's') {
    std::ifstream in("input.txt");
    std::ofstream out("output.txt");
    in >> way >> n;
    out << n + 1 << " fopen\n";
    return;
  }
  FILE *file;
  if (way == 'f') {
    fopen_s(&file, "missing/input.txt", "r");
    fscanf(file, " %c %lld", &way, &n);
    fputs("a log", fopen("log.txt", "w"));
  }
  if (way == 'r') freopen_s(&file, "output.txt", "w", stdout);
  printf("%lld\n", n + 2);
  system("pause");
}
