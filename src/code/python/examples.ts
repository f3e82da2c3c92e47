// The bodies of the worked examples. They join cells across sides, and not across corners.

const AREA = `    seen = set()

    def area(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
            return 0
        if grid[r][c] == 0 or (r, c) in seen:
            return 0
        seen.add((r, c))
        return 1 + area(r - 1, c) + area(r, c + 1) + area(r + 1, c) + area(r, c - 1)
`;

export const COUNT_EXAMPLE = `    seen = set()

    def fill(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
            return
        if grid[r][c] == 0 or (r, c) in seen:
            return
        seen.add((r, c))
        fill(r - 1, c)
        fill(r, c + 1)
        fill(r + 1, c)
        fill(r, c - 1)

    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1 and (r, c) not in seen:
                count += 1
                fill(r, c)
    return count
`;

export const LARGEST_EXAMPLE = `${AREA}
    best = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1:
                best = max(best, area(r, c))
    return best
`;

export const SIZE_AT_EXAMPLE = `${AREA}
    return area(row, col)
`;

export const FLOOD_FILL_EXAMPLE = `    old = grid[row][col]

    def fill(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
            return
        if grid[r][c] != old:
            return
        grid[r][c] = value
        fill(r - 1, c)
        fill(r, c + 1)
        fill(r + 1, c)
        fill(r, c - 1)

    if old != value:
        fill(row, col)
    return grid
`;
