echo "{\"turns\": $((90 + $1)), \"players\": [{}]}"
