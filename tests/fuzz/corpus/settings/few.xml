<settings format="1"><volume>35</volume><bind action="use" key="W" pad="Pad A"/><learnt>walk</learnt><mod file="toads"/></settings>
