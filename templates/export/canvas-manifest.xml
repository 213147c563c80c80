<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ id }}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1" xmlns:imsmd="http://www.imsglobal.org/xsd/imsmd_v1p2" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1 http://www.imsglobal.org/xsd/imscp_v1p1.xsd http://www.imsglobal.org/xsd/imsmd_v1p2 http://www.imsglobal.org/xsd/imsmd_v1p2p2.xsd">
  <metadata>
    <schema>IMS Content</schema>
    <schemaversion>1.1.3</schemaversion>
    <imsmd:lom><imsmd:general><imsmd:title><imsmd:string>{{ quiz.title }}</imsmd:string></imsmd:title></imsmd:general></imsmd:lom>
  </metadata>
  <organizations/>
  <resources>
    <resource identifier="{{ id }}" type="imsqti_xmlv1p2">
      <file href="{{ id }}/{{ id }}.xml"/>
      <dependency identifierref="{{ id }}_settings"/>
    </resource>
    <resource identifier="{{ id }}_settings" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{{ id }}/assessment_meta.xml">
      <file href="{{ id }}/assessment_meta.xml"/>
    </resource>
{% for name in pages.pictures %}
    <resource identifier="{{ name.removesuffix(".png") }}" type="webcontent" href="images/{{ name }}">
      <file href="images/{{ name }}"/>
    </resource>
{% endfor %}
  </resources>
</manifest>
