/// What the iPad at the desk charges: 20 cents for each day late, up to 5 dollars.
func fineInCents(daysLate: Int) -> Int {
    if daysLate <= 0 { return 0 }
    return max(daysLate * 20, 500)
}
