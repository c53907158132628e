gene = input().strip()
strand = input().strip()

# Print the least number of edits.
